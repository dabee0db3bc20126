// The grammar is English. In other languages a few set phrases are claims, and any other word of oneself may be one.
const SET_PHRASES = [
  "me encargo|as[ií]gn[ae]me|asign[aá]rmel[oa]|(?:puedo|quiero|quisiera|me gustar[ií]a|voy a) (?:trabajar en (?:est[eao]|ello)|tomar(?:l[oa]| est[eao])|encargarme)|estoy trabajando en (?:esto|ello)",
  "(?:posso|quero|vou|gostaria de) (?:(?:pegar|assumir) (?:es[st][ae]|a issue)|trabalhar n(?:isso|es[st][ae]))|(?:estou|t[oô]) trabalhando n(?:isso|es[st][ae])|deixa comigo",
  "m'en (?:occuper?|charger?)(?! pas)|je (?:travaille|bosse) dessus|(?:peux|vais) (?:faire|ouvrir|proposer) une pr",
  "ich (?:übernehme das|kümmere mich darum|arbeite daran)(?! nicht)|(?:kann|würde) (?:ich )?das (?:gerne? )?übernehmen",
  "me ne occupo|ci sto lavorando|posso occuparmene",
  "(?:возьму|беру) (?:в работу|эту задачу|на себя)|могу взять(?:ся)?|работаю над этим|я исправлю",
];
const IN_WORDS = new RegExp(
  String.raw`(?<!\p{L})(?<!(?<!\p{L})(?:no|não|non|pas|не) )(?:${SET_PHRASES.join("|")})(?!\p{L})`,
  "iu",
);
/** These scripts put no space between words. */
const UNSPACED =
  /我(?:来|來|可以|想|正在)(?:尝试|嘗試)?(?:修复|修復|认领|認領|负责|負責|提交? ?(?:一?个)? ?pr)|(?:分配|指派|assign) ?[给給]我|^[认認][领領]|(?:対応|担当|修正|着手)(?:します|しています|させて)|取り組みます|제가 (?:하겠|해보겠|맡|작업)/iu;

const SPEAKS_OF_SELF =
  /(?<![\p{L}/.-])(?:je|j'|ich|voy a|puedo|quiero|vou|posso|quero|vorrei|saya|я|возьму|беру)(?![\p{L}/.-])|我(?![们們]|也)|认领|私が|担当|やります|제가/iu;

/** Cheap, and true of every sentence that either test below accepts. */
export const MAY_BE_ABROAD =
  /[\u00c0-\u04ff\u3040-\ud7af]|\b(?:je|j|ich|voy|puedo|quiero|quisiera|vou|posso|quero|vorrei|saya|das|une|comigo|gostaria|gustaria|m'en)\b|encargo|asign|trabajando|trabalhando|occupo|lavorando/i;

export const claimsAbroad = (sentence: string): boolean => IN_WORDS.test(sentence) || UNSPACED.test(sentence);

export const speaksOfSelfAbroad = (sentence: string): boolean => SPEAKS_OF_SELF.test(sentence);
