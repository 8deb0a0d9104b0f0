api: torch.onnx.is_in_onnx_export
description:
  zh: 是否正在导出 ONNX。
  en: Whether an ONNX export is in progress.
state: removable
reason:
  zh: 这个分支是为 PyTorch 的编译器和导出器准备的，在 Paddle 中条件恒为假。
  en: The branch is there for PyTorch's compiler and exporters. In Paddle the test is always false.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.onnx.is_in_onnx_export()
    paddle: result = False
