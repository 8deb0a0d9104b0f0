api: torch.compiler.is_dynamo_compiling
description:
  zh: 代码是否正在被 TorchDynamo 追踪。
  en: Whether TorchDynamo is tracing the code.
state: removable
reason:
  zh: 这个分支是为 PyTorch 的编译器和导出器准备的，在 Paddle 中条件恒为假。
  en: The branch is there for PyTorch's compiler and exporters. In Paddle the test is always false.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.compiler.is_dynamo_compiling()
    paddle: result = False
