api: torch._dynamo.is_compiling
description:
  zh: '`torch.compiler.is_compiling` 的旧写法。'
  en: The older form of `torch.compiler.is_compiling`.
state: removable
reason:
  zh: 这个分支是为 PyTorch 的编译器和导出器准备的，在 Paddle 中条件恒为假。
  en: The branch is there for PyTorch's compiler and exporters. In Paddle the test is always false.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch._dynamo.is_compiling()
    paddle: result = False
