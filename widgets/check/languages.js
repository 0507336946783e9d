// Every word that the checker knows, with one entry a language. It is data, shared by the reader and the prover.
// Words are in lower case and parted by spaces; "_" is a space within one.

/**
 * The words of a move. The prover trusts these, so each must mean just this wherever it stands in a move.
 * @typedef {object} MoveWords
 * @property {string} [from] before the peg that a disk leaves
 * @property {string} [to] before the peg that it lands on
 * @property {string} [fromAfter] the same, behind the peg
 * @property {string} [toAfter]
 * @property {string} [disk] before a disk's number
 * @property {string} [diskAfter] behind it; never the word of "2 disks"
 * @property {string} [step] before a move's number
 * @property {string} [stepAfter]
 * @property {string} [peg] beside a peg's name
 * @property {string} [article] what may stand between such a word and its value
 * @property {string} [filler] verbs and particles that change nothing; never "not", "back" or "again"
 * @property {string[]} [places] the left, middle and right peg
 * @property {string[]} [parts] the start, spare and goal peg
 */

/**
 * The words that may stand around a proved list. None may help to say a move, or to take one back.
 * @typedef {object} FrameWords
 * @property {string} [frame] those of "Here is my answer"
 * @property {string} [disks] beside the number of disks; never the word for one disk
 * @property {string} [total] beside the number of moves
 * @property {string} [stepHeading] of a table's column, besides the words of a move
 * @property {string} [fromHeading]
 * @property {string} [toHeading]
 */

/**
 * The words by which the reader guesses. The prover never sees them, so they may be ambiguous.
 * @typedef {object} GuessWords
 * @property {string} [looseFrom] these seven add to the key that they are named after
 * @property {string} [looseTo]
 * @property {string} [looseFromAfter]
 * @property {string} [looseToAfter]
 * @property {string} [looseDisk]
 * @property {string} [looseDisks]
 * @property {string} [looseArticle]
 * @property {string} [of] as in "the peg of the left" and "step 1 of 7"
 * @property {string} [loneLetters] words that look like a peg's letter, in their own case
 * @property {string} [diskInitial] as in "d1"
 * @property {string} [pegInitial] as in "p1"
 * @property {string} [keySuffix] as in "fromPeg" and "diskId"
 * @property {string} [placeInitials] rows of capitals for the left, middle and right peg
 * @property {string} [partInitials] the same for the start, spare and goal peg
 * @property {string} [numberPrefix] makes an ordinal of the number behind it
 * @property {string} [numberMark] joins a number to the noun behind it
 * @property {string} [numerals] from one up
 * @property {string} [ordinals] from the first up
 * @property {string[]} [sizes] disks 1, 2 and 3 of a tower of three
 * @property {string} [largest] names the largest disk
 * @property {string} [move] opens a planner's step, or a move in lower case
 * @property {string} [joins] between two moves of one sentence
 * @property {string} [task] marks talk of the whole puzzle
 * @property {string} [taskLabel] opens a line that is no move, as in "Goal:"
 * @property {string} [prompt] opens a program's question
 * @property {string} [rangeLabel] the first word of "Moves 1 to 7:"
 * @property {string} [rangeTo] its third
 * @property {string} [runLabel] before the size of a run, as in "case 3:"
 * @property {string} [pileLabel] before a peg's name in a position
 * @property {string} [pileName] a peg's whole name there
 * @property {string} [empty] a pile without disks
 * @property {string} [state] announces a position
 * @property {string} [stands] the verb of "disk 3 is on C"
 * @property {string} [wholeTower] says that all the disks are meant
 * @property {string} [endsOn] before the peg that they must reach
 * @property {string} [partOfTower] says that only some are
 * @property {string} [smallTalk] marks a sentence that sets no task
 * @property {string} [afterSmallTalk] behind a comma, opens a clause that may set one all the same
 * @property {string} [ellipsis] stands for moves that are not written out
 * @property {string} [leftOut] beside dots, says that they are moves
 * @property {string} [summary] labels a line that tells the whole list once more
 * @property {string} [listName] as in "moves = ["
 * @property {string} [pupil] opens a separator, as in "Student 1:"
 * @property {string} [nameLabel] the same in "Name: Ann"
 * @property {string} [announces] presents a list as the answer or a correction. From here on, a stem is enough.
 * @property {string} [startLabel] of a position
 * @property {string} [goalLabel]
 */

/** @typedef {MoveWords & FrameWords & GuessWords} Language */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  en: {
    from: "from",
    to: "to onto into and_put_it_on and_place_it_on",
    disk: "disk disc ring plate",
    step: "step",
    peg: "peg rod pole tower stack post pillar pin needle column",
    article: "the number nr size",
    filler: "move moves moved moving take put place transfer shift goes is a_disk top_disk the_top_disk",
    places: ["left", "middle mid center centre central", "right"],
    parts: [
      "source src start origin initial",
      "auxiliary aux spare helper temp tmp temporary buffer intermediate",
      "destination dest dst target goal end final",
    ],
    frame:
      "answer solution final my the here here's is are sequence list of optimal shortest complete full for with in tower_of_hanoi towers_of_hanoi hanoi puzzle output result enter number minimum solved done to_solve solving solves it this that's takes required needed all move sure certainly step-by-step hope_this_helps i_hope_this_helps python json text plaintext",
    disks: "disks discs rings n",
    total: "moves steps total count",
    stepHeading: "move # no",
    fromHeading: "source src from_peg",
    toHeading: "target destination dest dst to_peg",
    looseFrom: "frm",
    looseTo: "on",
    looseArticle: "no of",
    looseDisks: "plates",
    of: "of",
    loneLetters: "a I",
    diskInitial: "d",
    pegInitial: "p t",
    keySuffix: "peg rod tower id",
    placeInitials: "LMR LCR",
    partInitials: "SAD SAT STD SHD SHT SID SMD SME SAE SAG FAT",
    numerals: "one two three four five six seven eight nine ten",
    ordinals: "first second third fourth",
    sizes: ["small smallest", "medium middle", "large largest big biggest"],
    largest: "largest biggest bottom last nth n-th",
    move: "move",
    joins: "and then",
    task: "disks discs rings plates pegs rods poles towers solve solving hanoi",
    taskLabel: "goal task problem objective format example note",
    prompt: "enter input how_many",
    rangeLabel: "move moves step steps",
    rangeTo: "to through",
    runLabel: "case test for with",
    pileLabel: "peg rod tower pole stack pillar",
    pileName: "left middle right source auxiliary spare destination target",
    empty: "empty",
    state: "state",
    stands: "is are",
    wholeTower:
      "all every everything entire whole them both goal aim task objective solve solution the_tower the_stack the_disks the_discs",
    endsOn: "goal_is target_is destination_is end_on ends_on end_up_on finish_on",
    partOfTower: "top upper smaller smallest remaining other rest first last those these",
    smallTalk: "if would legend monks priests original suppose imagine try even also compare e.g.",
    afterSmallTalk: "so but",
    ellipsis: "and_so_on etc",
    leftOut: "more continue continues continued continuing remaining omitted skipped truncated rest",
    summary: "sequence sequence_of_moves solution summary in_short answer all_moves",
    listName: "move moves",
    pupil: "student pupil participant submission",
    nameLabel: "name",
    announces:
      "answer final corrected correct_seq correct_sol correct_list correct_mov revised again actually start_over starting_over redo instead",
    startLabel: "initial start begin",
    goalLabel: "goal target desired",
  },
  ar: {
    from: "من",
    to: "إلى الى",
    disk: "قرص القرص",
    step: "الخطوة الحركة",
    peg: "عمود العمود",
    article: "رقم",
    filler: "انقل حرك حرّك نقل",
    places: ["اليسار يسار الأيسر", "الوسط وسط الأوسط", "اليمين يمين الأيمن"],
    parts: ["المصدر مصدر البداية", "المساعد مساعد الوسيط", "الهدف هدف الوجهة"],
    frame: "الإجابة الجواب الحل النهائية عدد برج_هانوي",
    disks: "أقراص الأقراص",
    total: "حركات الحركات",
    task: "أقراص الأقراص",
    announces: "الإجابة",
  },
  de: {
    from: "von vom",
    to: "nach auf zu zum zur",
    disk: "scheibe",
    step: "schritt zug",
    peg: "stab turm",
    article: "dem den der die nr",
    filler: "bewege lege verschiebe ziehe setze",
    places: ["links linken linker", "mitte mittleren mittlerer", "rechts rechten rechter"],
    parts: ["quelle startstab quellstab", "hilf hilfe hilfsstab ablage", "ziel zielstab"],
    frame: "antwort lösung meine die der hier ist sind für mit anzahl türme_von_hanoi fertig insgesamt",
    disks: "scheiben",
    total: "züge zügen schritte",
    partInitials: "QHZ",
    task: "scheiben",
    wholeTower: "alle",
    announces: "antwort endgültig",
    pileLabel: "stab",
    startLabel: "anfang",
    goalLabel: "ziel",
  },
  es: {
    from: "de del desde",
    to: "a al hacia hasta",
    disk: "disco",
    step: "paso movimiento",
    peg: "varilla poste torre",
    article: "el la número",
    filler: "mover mueve mueva pasar pasa",
    places: ["izquierda izquierdo", "centro medio", "derecha derecho"],
    parts: ["origen inicio", "auxiliar", "destino"],
    frame: "respuesta solución final mi la es para con número_de total_de torres_de_hanói torres_de_hanoi",
    disks: "discos",
    total: "movimientos pasos total",
    stepHeading: "mov.",
    of: "de del",
    loneLetters: "y o e",
    partInitials: "OAD",
    task: "discos hanói",
    pileLabel: "torre",
    wholeTower: "todos",
    announces: "respuesta",
    startLabel: "inicial",
    goalLabel: "objetivo",
  },
  fr: {
    from: "de du depuis",
    to: "à vers au sur",
    disk: "disque anneau",
    step: "étape coup",
    peg: "tige tour piquet",
    article: "le la numéro",
    filler: "déplacer déplacez déplace placer placez mettre",
    places: ["gauche", "milieu", "droite"],
    parts: ["départ depart origine", "auxiliaire intermédiaire", "arrivée cible"],
    frame: "réponse solution finale ma la voici est pour avec en nombre_de tours_de_hanoï tour_de_hanoï",
    disks: "disques",
    total: "coups déplacements total",
    looseFrom: "d'",
    looseArticle: "l'",
    of: "de du d'",
    task: "disques hanoï",
    pileLabel: "tour",
    wholeTower: "tous",
    announces: "réponse",
    startLabel: "départ",
    goalLabel: "objectif",
  },
  he: {
    from: "מ מן מעמוד מהעמוד ממוט מהמוט ממגדל מהמגדל",
    to: "ל אל לעמוד למוט למגדל על",
    disk: "דיסקית הדיסקית דסקית דיסקה דיסק הדיסק טבעת",
    step: "מהלך צעד",
    peg: "המוט עמוד העמוד מוט",
    article: "מספר",
    filler: "העבר העבירו מעבירים מזיזים את",
    frame: "תשובה התשובה פתרון הפתרון מגדלי_האנוי",
    disks: "דיסקיות",
    total: "מהלכים",
    task: "דיסקיות",
  },
  hi: {
    fromAfter: "से",
    toAfter: "पर में तक",
    disk: "डिस्क चकती",
    step: "चाल चरण",
    peg: "खूँटी खूंटी छड़ छड रॉड टॉवर",
    article: "संख्या",
    filler: "को ले जाइए जाएँ जाओ रखें",
    frame: "उत्तर हल समाधान",
    total: "चालें",
    fromHeading: "कहाँ_से",
    toHeading: "कहाँ_पर",
    looseDisks: "डिस्क",
  },
  id: {
    from: "dari",
    to: "ke menuju",
    disk: "cakram piringan",
    step: "langkah",
    peg: "tiang menara pasak",
    article: "nomor",
    filler: "pindahkan pindah taruh",
    frame: "jawaban solusi penyelesaian menara_hanoi",
    looseDisks: "cakram",
  },
  it: {
    from: "da dal dalla dallo",
    to: "a ad al alla allo sul sulla",
    disk: "disco anello",
    step: "mossa passo",
    peg: "piolo asta paletto perno torre",
    article: "il numero",
    filler: "sposta spostare muovi metti",
    frame: "risposta soluzione finale la mia ecco per con torre_di_hanoi",
    disks: "dischi",
    total: "mosse totale",
    fromHeading: "partenza",
    toHeading: "verso arrivo",
    looseFrom: "dall'",
    looseTo: "all'",
    task: "dischi",
  },
  ja: {
    from: "移動元",
    to: "移動先",
    fromAfter: "から より",
    toAfter: "へ に まで",
    disk: "円盤 円板 ディスク 盤",
    diskAfter: "番の円盤 番の円板",
    step: "手順 ステップ",
    stepAfter: "手目",
    peg: "塔 杭 棒 柱",
    article: "の",
    filler: "を 円盤を 移動 移動する 移動します 動かす 動かします 移す 移します",
    places: ["左", "中 中央 真ん中", "右"],
    parts: ["出発 開始 スタート", "作業 補助 中継 予備", "目的 目標 ゴール"],
    frame:
      "答え 回答 解答 最終 最終的な 手順 移す手順 最短 ハノイの塔 出力 実行結果 完了 の は を で です 場合 とき 以下 次 とおり",
    disks: "枚 枚の円盤 円盤の枚数 枚数",
    total: "合計 手数 回数 移動回数 手 回",
    stepHeading: "手",
    pupil: "生徒 学生 参加者",
    nameLabel: "氏名 名前",
    looseDisks: "段 個の円盤",
    numberMark: "番 番目",
    largest: "最大 一番大き",
    task: "枚 個",
    pileLabel: "柱 塔 杭",
    wholeTower: "すべて 全て 全部",
    partOfTower: "上の 残りの",
    ellipsis: "以下同様 中略 省略",
    announces: "答え 回答 最終 やり直",
    startLabel: "初期 最初",
    goalLabel: "目標 ゴール",
  },
  ko: {
    fromAfter: "에서",
    toAfter: "로 으로 에",
    disk: "원판 원반 디스크",
    diskAfter: "번_원판 번_원반",
    stepAfter: "단계",
    peg: "기둥",
    filler: "을 를 이동 옮긴다 옮깁니다 옮기기",
    places: ["왼쪽", "가운데 중간 중앙", "오른쪽"],
    parts: ["출발 시작", "보조 경유", "목표 도착 목적지"],
    frame: "정답 답 최종 풀이 출력 하노이_탑 하노이의_탑",
    total: "총 이동_횟수",
    stepHeading: "순서 이동",
    fromHeading: "출발",
    toHeading: "도착",
    looseDisks: "개의_원판 개의_원반 개_원판 개수",
    numberMark: "번",
    largest: "가장_큰",
    task: "개",
    wholeTower: "모두 모든",
    announces: "정답 최종",
    startLabel: "초기",
    goalLabel: "목표",
  },
  nl: {
    from: "van",
    to: "naar",
    disk: "schijf",
    filler: "verplaats",
    frame: "antwoord oplossing",
    disks: "schijven",
  },
  pl: {
    from: "z ze od",
    to: "na do",
    disk: "krążek krążka krazek dysk",
    step: "ruch krok",
    peg: "palik palika słupek słupka slupek slupka pręt pręta",
    article: "numer nr",
    filler: "przenieś przełóż przekładam przesuń",
    frame: "odpowiedź rozwiązanie dla liczba wieże_hanoi",
    disks: "krążki krążków krążkami",
    total: "ruchy ruchów",
    fromHeading: "skąd",
    toHeading: "dokąd",
    task: "krążki krążków",
  },
  pt: {
    from: "de do da",
    to: "para",
    disk: "disco",
    step: "passo movimento",
    peg: "pino haste torre",
    article: "o a número",
    filler: "mova mover leve coloque",
    places: ["esquerda", "meio centro", "direita"],
    parts: ["origem", "auxiliar", "destino"],
    frame: "resposta solução final minha com total_de torre_de_hanói",
    disks: "discos",
    total: "movimentos total",
    stepHeading: "mov.",
    of: "de do da",
    loneLetters: "a o e",
    announces: "resposta",
  },
  ru: {
    from: "с со из",
    to: "на в",
    disk: "диск кольцо",
    step: "ход шаг",
    peg: "стержень стержня колышек колышка",
    article: "номер №",
    filler: "переместите переместить переложить переложите перенести перенесите",
    frame: "ответ решение для всего ханойская_башня",
    disks: "диска дисков дисками",
    total: "хода ходов",
    fromHeading: "откуда",
    toHeading: "куда",
    task: "дисков",
    wholeTower: "все",
    announces: "ответ",
    startLabel: "начал",
    goalLabel: "цел",
  },
  th: {
    from: "จาก",
    to: "ไปยัง ไปที่ ไปไว้ที่ ไปวางที่ ไป",
    disk: "จาน แผ่นจาน แผ่น",
    step: "ครั้งที่",
    peg: "หมุด แท่ง เสา หลัก",
    article: "ที่ หมายเลข",
    filler: "ย้าย นำ",
    frame: "คำตอบ วิธีแก้ หอคอยฮานอย",
  },
  tr: {
    fromAfter: "çubuğundan çubuğundaki çubuktan direğinden direkten kulesinden",
    toAfter: "çubuğuna çubuğa direğine direğe kulesine",
    disk: "disk",
    diskAfter: "numaralı_diski nolu_diski",
    step: "adım hamle",
    filler: "taşı koy",
    frame: "cevap yanıt çözüm hanoi_kulesi hanoi_kuleleri",
    fromHeading: "nereden",
    toHeading: "nereye",
    looseFromAfter: "'dan 'den 'tan 'ten",
    looseToAfter: "'a 'e 'ya 'ye",
    looseDisk: "diski diskini",
    numberMark: "numaralı nolu",
  },
  uk: {
    from: "з із зі від",
    to: "на до",
    disk: "диск кільце",
    step: "хід крок",
    peg: "стрижень стрижня кілок кілка",
    article: "номер №",
    filler: "перемістіть перемістити перекласти перенести",
    frame: "відповідь розв'язок для всього ханойська_вежа",
    disks: "диски дисків",
    total: "ходи ходів",
    fromHeading: "звідки",
    toHeading: "куди",
    task: "дисків",
  },
  vi: {
    from: "từ",
    to: "sang đến tới qua",
    disk: "đĩa",
    step: "bước nước",
    peg: "cọc cột",
    article: "số",
    filler: "chuyển di_chuyển đưa",
    frame: "đáp_án lời_giải tháp_hà_nội",
    looseDisks: "đĩa",
    announces: "đáp_án",
  },
  zh: {
    from: "从 從 由",
    to: "到 至",
    disk: "圆盘 圓盤 盘子 盘 盤子 盤 碟子 将第 把第 將第",
    diskAfter: "号盘 号盘子 号圆盘 號盤 號盤子 號圓盤 號碟子",
    step: "步骤 步驟",
    stepAfter: "步",
    peg: "柱 柱子 杆 塔",
    filler: "将 將 把 第 移 移动 移動 搬 个盘子 个圆盘 個盤子 個圓盤",
    places: ["左 左边", "中 中间", "右 右边"],
    parts: ["起始 起点 源", "辅助 中转 过渡", "目标 终点"],
    frame: "答案 解答 最终 最終 解法 如下 输出 輸出 汉诺塔 漢諾塔 河內塔 的 是 完成",
    disks: "个圆盘 个盘子 個圓盤 個盤子 层 層",
    total: "总共 總共 共 步",
    stepHeading: "步 步次",
    looseDisks: "个盘 個盤 盘子数 圆盘数 盘数 个数",
    numberPrefix: "第",
    numberMark: "号 號",
    numerals: "一 二 三 四 五 六 七 八 九 十",
    task: "个 個",
    wholeTower: "所有",
    partOfTower: "上面 上面的",
    announces: "答案 最终",
    startLabel: "初始",
    goalLabel: "目标",
  },
};

/** @type {(words: string | undefined) => string[]} */
export const splitWords = (words) => words?.split(" ").map((word) => word.replaceAll("_", " ")) ?? [];
