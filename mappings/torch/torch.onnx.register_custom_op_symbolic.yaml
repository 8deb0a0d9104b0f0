api: torch.onnx.register_custom_op_symbolic
description:
  zh: 登记自定义算子的 ONNX 转换规则。
  en: Registers how a custom operator becomes ONNX.
state: missing
reason:
  zh: 这些是 PyTorch 的 ONNX 导出器专用的。Paddle 用 `paddle.onnx.export` 导出，算子的转换规则由另装的 paddle2onnx 提供。
  en: This belongs to PyTorch's ONNX exporter. Paddle exports with `paddle.onnx.export`, and the separate paddle2onnx package holds the rules for each operator.
signature: (symbolic_name, symbolic_fn, opset_version)
