api: torch.onnx.export
description:
  zh: 把模型导出为 ONNX 文件。
  en: Exports a model as an ONNX file.
signature: (model, args=(), f=None, *, kwargs=None, verbose=None, input_names=None, output_names=None, opset_version=None, dynamo=True, external_data=True, dynamic_shapes=None, custom_translation_table=None, report=False, optimize=True, verify=False, profile=False, dump_exported_program=False, artifacts_dir='.', export_params=True, keep_initializers_as_inputs=False, dynamic_axes=None, training=TrainingMode.EVAL, operator_export_type=OperatorExportTypes.ONNX, do_constant_folding=True, custom_opsets=None, export_modules_as_functions=False, autograd_inlining=True)
paddle:
  api: paddle.onnx.export
  signature: (layer, path, input_spec=None, opset_version=9, **configs)
composite: true
prose:
  zh: '`paddle.onnx.export` 只是对 `paddle2onnx` 的一层包装，示例之外的 PyTorch 导出选项没有同名参数。'
  en: "`paddle.onnx.export` is a thin wrapper around `paddle2onnx`, with no parameters named after PyTorch's other export options."
examples:
  - note:
      zh: 示例输入、`input_names` 和 `dynamic_axes` 合并成 `InputSpec`。Paddle 会自己给路径加上 `.onnx`，`opset_version` 默认为 9。
      en: The example inputs, `input_names` and `dynamic_axes` merge into an `InputSpec`. Paddle adds `.onnx` to the path itself, and `opset_version` defaults to 9.
    setup: x = torch.randn(2, 3)
    torch: |-
      torch.onnx.export(
          nn.Linear(3, 4), (x,), 'model.onnx',
          input_names=['x'], dynamic_axes={'x': {0: 'batch'}}, opset_version=18,
      )
    paddle: |-
      spec = paddle.static.InputSpec([None, 3], 'float32', name='x')
      paddle.onnx.export(nn.Linear(3, 4), 'model', input_spec=[spec], opset_version=18)
    skip:
      zh: 需要另行安装 `onnxscript` 和 `paddle2onnx`。
      en: Needs `onnxscript` and `paddle2onnx`, which are separate installs.
