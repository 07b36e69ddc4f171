import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMarkup } from '../../formats/markup.ts';
import { groupEntities } from './entities.ts';

it.each([
  '{小泉純一郎}首相は、{小泉=小泉純一郎}内閣を改造した。{純一郎=小泉純一郎}少年は言った。',
  '{安倍=安倍晋三}氏が来た。{安倍晋三}氏だ。',
  '{ジョン・スミス}と{メアリー}。{スミス=ジョン・スミス}は笑った。',
  '{森田健}と{森}は別人だ。{森田=森田健}と{健=森田健}は同じ人だ。',
  '{長谷川}と{谷}、{野村}と{村}。',
  '{浅田舞}と{浅田真央}が出た。{浅田=浅田真央}は勝った。{浅田舞}は負け、{浅田=浅田舞}は泣いた。',
  '{青木宣親}（{あおき・のりちか=青木宣親}）選手',
  '{横山ノック}さん（本名：{山田勇=横山ノック}）',
  '{田中}（{佐藤}の弟）',
  '{ケン=ケン・スミス}（{ケン・スミス}）と{ケン=ケン・スミス}',
  '[アメリカ]と[米国=アメリカ]と[米=アメリカ]と[ｱﾒﾘｶ=アメリカ]、[日=日本][米=アメリカ]と[日本]',
  '[千葉県富里市]の[富里市=千葉県富里市]役所は[千葉県]にある。[千葉=千葉県]は広い。',
  '[フランス・パリ]と[パリ=フランス・パリ]と[フランス]',
  '[インドネシア]と[インド]、[南相馬市]と[相馬市]、[大阪]と[大阪ドーム]',
  '[辺野古]（[へのこ=辺野古]）と[甲子園]（[兵庫県]）',
  '<日本経済新聞>と<日経=日本経済新聞>、<読売新聞>と<読売=読売新聞>',
  '<欧州連合>（<EU=欧州連合>）と<東京大学>と<東京海洋大学>',
  '{福島}さんは[福島]に住む。',
])('groups %s', (notation) => {
  const [{ text, mentions }] = parseMarkup(notation);
  expect(groupEntities(text, mentions)).toEqual(mentions.map(({ entity }) => entity));
});

it('numbers entities as they appear, and never joins two types', async () => {
  const name = fc.record({
    spelling: fc.string({
      unit: fc.constantFrom(...Array.from('森田健市・アあA')),
      minLength: 1,
      maxLength: 4,
    }),
    type: fc.constantFrom('PERSON', 'LOCATION', 'ORGANIZATION', 'DATE'),
    gap: fc.constantFrom('', '（', '）', '（本名：', 'と'),
  });
  await fc.assert(
    fc.property(fc.array(name, { size: 'medium' }), (parts) => {
      let text = '';
      const names = parts.map(({ spelling, type, gap }) => {
        text += gap + spelling;
        return { start: text.length - spelling.length, end: text.length, type };
      });
      const types = [];
      for (const [index, entity] of groupEntities(text, names).entries()) {
        expect(entity).toBeLessThanOrEqual(types.length);
        expect((types[entity] ??= names[index].type)).toBe(names[index].type);
      }
    }),
  );
});
