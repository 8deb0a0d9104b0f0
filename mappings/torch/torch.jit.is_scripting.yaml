api: torch.jit.is_scripting
description:
  zh: 代码是否正在由 TorchScript 编译。
  en: Whether TorchScript is compiling the code.
state: removable
reason:
  zh: Paddle 没有 TorchScript，条件恒为假，只需保留普通执行时的分支。
  en: Paddle has no TorchScript, so the test is always false. Keep only the branch for ordinary execution.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.jit.is_scripting()
    paddle: result = False
