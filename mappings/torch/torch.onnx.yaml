api: torch.onnx
description:
  zh: ONNX 导出器及其选项和算子转换规则。
  en: The ONNX exporter, with its options and its rules for operators.
state: missing
reason:
  zh: 这些是 PyTorch 的 ONNX 导出器专用的。Paddle 用 `paddle.onnx.export` 导出，算子的转换规则由另装的 paddle2onnx 提供。
  en: This belongs to PyTorch's ONNX exporter. Paddle exports with `paddle.onnx.export`, and the separate paddle2onnx package holds the rules for each operator.
