api: torch.jit.is_tracing
description:
  zh: 代码是否正在被 `torch.jit.trace` 追踪。
  en: Whether `torch.jit.trace` is recording the code.
state: removable
reason:
  zh: Paddle 没有 TorchScript，条件恒为假，只需保留普通执行时的分支。
  en: Paddle has no TorchScript, so the test is always false. Keep only the branch for ordinary execution.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.jit.is_tracing()
    paddle: result = False
alternatives:
  - api: paddle.in_dynamic_mode
    note:
      zh: 为假时表示 Paddle 正在构建静态图；导出时确实要走另一个分支才用它。
      en: False while Paddle builds a static graph; use it if an export truly needs the other branch.
