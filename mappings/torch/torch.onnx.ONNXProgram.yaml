api: torch.onnx.ONNXProgram
description:
  zh: 导出得到的 ONNX 模型。
  en: An exported ONNX model.
state: missing
reason:
  zh: 这些是 PyTorch 的 ONNX 导出器专用的。Paddle 用 `paddle.onnx.export` 导出，算子的转换规则由另装的 paddle2onnx 提供。
  en: This belongs to PyTorch's ONNX exporter. Paddle exports with `paddle.onnx.export`, and the separate paddle2onnx package holds the rules for each operator.
signature: (model, exported_program)
