/** The places where each part of a model may be, best first. */
export const PARTS = {
  tokenizer: ["tokenizer.json"],
  settings: ["tokenizer_config.json"],
  weights: ["onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx"],
} as const;

export type ModelFiles = Record<keyof typeof PARTS, string>;

export const NEEDED =
  "A model needs tokenizer.json, tokenizer_config.json, and onnx/model_quantized.onnx or onnx/model.onnx.";
