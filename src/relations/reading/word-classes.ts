/** Classes of words, so that a rule learned from 訪れる also holds for 赴く. Words are in dictionary form. */

/** Nouns for people. Most also serve as titles after a name. */
const PERSON_WORDS = {
  ruler: `首相 総理 総理大臣 大統領 主席 総書記 総統 国王 女王 王 皇帝 天皇 皇后 皇太子 王子 王女 王妃 妃 法王 教皇 陛下 殿下 親王
    首脳 元首 将軍 大公 公爵 伯爵 君主 藩主 城主 領主 大名 総督`,
  governor: '知事 市長 町長 村長 区長 助役 県議 市議 都議 町議 首長',
  politician: `大臣 相 外相 蔵相 財務相 法相 農相 長官 次官 議員 代議士 議長 幹事長 党首 総裁 大使 公使 領事 候補 候補者 報道官
    補佐官 政治家 書記 特使 外交官 現職 新人 前職 官僚`,
  executive: `社長 会長 専務 常務 取締役 役員 部長 課長 係長 主任 局長 所長 館長 店長 支店長 理事 理事長 委員長 総長 学長
    校長 院長 団長 隊長 オーナー コミッショナー CEO 頭取 実業家 経営者 創業者 住職 貫主 門跡 宮司`,
  athlete: `選手 投手 捕手 内野手 外野手 野手 打者 騎手 主将 力士 横綱 大関 関脇 王者 チャンピオン 挑戦者 ゴルファー プロゴルファー ボクサー
    レスラー ドライバー ランナー 走者 アンカー エース 棋士 名人 竜王 九段 八段 七段 FW MF DF GK メダリスト`,
  coach: '監督 コーチ 調教師 親方 師匠',
  expert: `教授 准教授 助教授 講師 博士 研究員 学者 医師 弁護士 専門家 評論家 解説者 記者 特派員 アナウンサー キャスター
    ジャーナリスト 教諭 教師 技師 予報士 飛行士`,
  artist: `作家 小説家 詩人 歌人 俳人 画家 漫画家 作曲家 音楽家 建築家 写真家 落語家 歌手 俳優 女優 声優 タレント 芸人
    ピアニスト 指揮者 デザイナー モデル シェフ 職人`,
  suspect: '容疑者 被告 受刑者 死刑囚 犯人',
  honorific: '氏 さん 様 さま 君 くん ちゃん 先生 先輩 殿 夫人 夫妻 嬢 翁',
  relative: `父 母 父親 母親 両親 親 兄 姉 弟 妹 兄弟 姉妹 息子 娘 長男 次男 二男 三男 長女 次女 夫 妻 祖父 祖母 祖父母 孫
    叔父 伯父 叔母 伯母 おじ おば いとこ 従兄 従弟 従姉 従妹 甥 姪 家族 親戚 子供 子ども 友人 友達 親友 知人 同僚 上司 部下
    後輩 恋人 婚約者 彼氏 弟子 恩師 秘書 同級生 隣人 相手 奥さん お父さん お母さん 後任 前任 担当者 代理 使者 家臣`,
  human: `私 わたし 僕 ぼく 俺 おれ 我々 私たち あなた 男 女 男性 女性 少年 少女 老人 若者 客 住民 市民 職員 社員 店員 学生
    生徒 児童 ファン 観客 観光客 乗客 関係者 スタッフ 人々 誰か 会社員`,
} as const;

/** Verbs, and the nouns that do the same work. */
const ACT_WORDS = {
  hold: '行う 行なう おこなう 開く 開催 催す 営む 執り行う 実施 開幕 閉幕 挙行 開会 開演',
  move: `行く いく 来る くる 訪れる 訪ねる 訪問 向かう 赴く 渡る 着く 到着 出発 発つ 帰る 戻る 帰国 帰郷 帰省 移る 移住 移動
    引っ越す 引っ越し 転居 転勤 赴任 着任 出張 旅行 旅 旅する 旅立つ 出かける 出掛ける 寄る 立ち寄る 入る 入り 去る 離れる
    出る 飛ぶ 歩く 走る 登る 登頂 巡る 回る 通う 通る 越える 下りる 降りる 逃げる 逃れる 亡命 留学 遠征 視察 歴訪 上陸
    散歩 観光 見学 参拝 駆けつける 派遣 進出 上京 目指す 泳ぐ 避難 疎開 急ぐ 運ぶ 搬送 来日 訪`,
  stay: `住む 暮らす 過ごす 滞在 在住 居住 定住 泊まる 宿泊 生活 いる 残る 入院 療養 駐在 構える 下宿 住まい 暮らし`,
  birth: '生まれる 生れる 生まれ 出身 育つ 育ち 誕生 出生 生誕 産まれる 国籍',
  death: '死去 死亡 死ぬ 亡くなる 逝去 急逝 急死 没する 没 病没 客死 永眠 戦死 他界 死没 眠る 葬る 埋葬 暗殺',
  work: `働く 勤める 勤務 務める 就任 就職 学ぶ 修業 修行 卒業 入学 進学 教える 研究 調査 活動 活躍 経営 開業 創業 設立 建てる
    率いる 治める 統治 所属 移籍 入団 プレー 指揮 指導 撮影 取材 練習 合宿 デビュー`,
  attend: `出席 参列 参加 列席 臨む 臨席 登壇 登場 出演 同席 同行 集まる 招く 献花 あいさつ 挨拶 祝辞 弔辞 講演 演説 披露
    演奏 歌う 演じる 会う 出会う 面会 再会 対談 観戦 鑑賞 受け取る 手渡す 贈る 授与`,
  compete: `出場 優勝 勝つ 勝利 破る 下す 敗れる 負ける 制す 制する 対戦 戦う 挑む 挑戦 防衛 獲得 記録 達成 更新 樹立 マーク
    ゴール 完走 入賞 先発 登板 投げる 打つ 放つ 決める 騎乗 連覇 得点 位 KO 判定 棄権 快勝 勝ち`,
  elect: '当選 落選 再選 立候補 出馬 選出 擁立 初当選',
  say: `言う いう 述べる 話す 語る 答える 伝える 報じる コメント 発表 説明 指摘 表明 強調 発言 明らか 示す 訴える 呼びかける
    呼び掛ける つぶやく 尋ねる 報告 紹介 解説 予想 予測 分析 振り返る 書く 教わる 話 話題 よる`,
  think: `思う 考える 知る 聞く 読む 見る 眺める 調べる 思い出す 憧れる 夢見る 想像 心配 気づく 驚く 覚える 探す 検索`,
  address:
    '批判 非難 称賛 賞賛 抗議 制裁 交渉 要請 要求 求める 支援 寄付 警告 謝罪 攻める 攻撃 侵攻 征服 占領 協議 合意',
  happen:
    '起きる 起こる 発生 降る 続く 広がる 増える 減る 上がる 下がる 咲く 観測 襲う 晴れる 流行 始まる 見つかる',
  lie: 'ある 位置 属する 面する 所在 接する 隣接',
} as const;

const THING_WORDS = {
  match: `試合 戦 大会 選手権 レース 競走 決勝 準決勝 予選 タイトルマッチ マッチ マラソン 駅伝 競技 場所 対局 リーグ ツアー
    オープン カップ 杯 グランプリ オリンピック 五輪 ゲーム ラウンド シリーズ トーナメント 勝負`,
  ceremony: `式 式典 葬儀 告別式 通夜 法要 祭 祭り 祭典 パーティー 披露宴 セレモニー パレード イベント 公演 コンサート ライブ
    演奏会 展 展覧会 個展 舞台 上映 試写 フェスティバル コンクール 行事 集い`,
  meeting:
    '会見 記者会見 会談 会議 会合 総会 集会 会 学会 サミット シンポジウム フォーラム セミナー 討論 公判 裁判 講義',
  election: '選挙 選 投票 開票 投開票 補選 選挙区 市長選 知事選 大統領選',
  incident:
    '地震 事故 事件 火災 火事 台風 大雨 豪雨 洪水 噴火 津波 災害 被害 テロ 爆発 停電 戦争 紛争 雨 雪 天気 気温 桜',
  home: `自宅 家 実家 故郷 ふるさと 郷里 地元 生家 別荘 出身地 出生地 生地 本籍 住所 居 拠点 本拠地 職場 勤務先 先 行き先
    目的地 任地 墓 墓所 アトリエ 母校 新居`,
  site: `病院 ホテル 会場 ホール 斎場 寺 教会 劇場 体育館 球場 競技場 スタジアム 公園 空港 駅 港 店 大学 高校 学校 官邸 本部
    本社 支社 支店 工場 事務所 施設 市内 都内 県内 内 郊外 近郊 沖 北部 南部 東部 西部 中部 町 村 街 都市 首都 島`,
  team: '代表 チーム 勢 クラブ 球団',
  state: '政府 軍 当局 警察 議会 側 政権 王室 国民 企業 メディア 経済 市場',
  subject: `産 製 料理 語 風 土産 みやげ 名物 名産 版 写真 地図 映像 絵 絵はがき ニュース 番組 記事 本 小説 映画 歴史 文化
    文学 情勢 問題 関係 時間 方面 行き 発 以外 菓子 お菓子 お土産 茶 お茶 酒 ワイン ビール コーヒー 紅茶 チーズ 果物 野菜 牛肉 車 雑貨 家具
    人形 切手 ドラマ 音楽 民謡 歌 神話 美術 弁 方言 料理店 ポスター 絵葉書 図鑑 ガイドブック パンフレット 噂 うわさ 夢 名前 人口 面積`,
} as const;

const WORDS = { ...PERSON_WORDS, ...ACT_WORDS, ...THING_WORDS };
export type WordClass = keyof typeof WORDS;

const isWordClass = (name: string): name is WordClass => name in WORDS;

const CLASS_OF = new Map(
  Object.keys(WORDS)
    .filter(isWordClass)
    .flatMap((name) => WORDS[name].split(/\s+/).map((word) => [word, name] as const)),
);

/** The last character of an unlisted compound often tells its class. */
const CLASS_BY_ENDING = new Map(
  Object.entries({
    長: 'executive',
    者員師士官: 'human',
    戦杯: 'match',
    式祭: 'ceremony',
    館場院所: 'site',
  } as const).flatMap(([endings, name]) =>
    endings.split('').map((ending) => [ending.charCodeAt(0), name] as const),
  ),
);
const POLITICIAN = /.(?:大臣|長官|議員)$/;

export const isListed = (word: string): boolean => CLASS_OF.has(word);

export function classOf(word: string): WordClass | undefined {
  const listed = CLASS_OF.get(word);
  if (listed || word.length < 2) return listed;
  return POLITICIAN.test(word) ? 'politician' : CLASS_BY_ENDING.get(word.charCodeAt(word.length - 1));
}

export const isPersonClass = (name: WordClass | undefined): boolean =>
  name !== undefined && name in PERSON_WORDS;

export const isActClass = (name: WordClass | undefined): boolean => name !== undefined && name in ACT_WORDS;

/** Whether the class is of events that people take part in. */
export const isEventClass = (name: WordClass | undefined): boolean =>
  name === 'match' || name === 'ceremony' || name === 'meeting' || name === 'election';
