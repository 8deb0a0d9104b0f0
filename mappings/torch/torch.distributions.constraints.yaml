api: torch.distributions.constraints
description:
  zh: 分布的参数和取值应满足的约束。
  en: The constraints on a distribution's parameters and values.
state: missing
reason:
  zh: Paddle 的分布不按约束校验参数。删去 `arg_constraints` 和 `support` 的声明；需要检查时直接写出条件。
  en: Paddle's distributions do not validate by constraints. Delete declarations of `arg_constraints` and `support`, and write a check out where you need one.
