api: torch.distributions.constraints.Constraint
description:
  zh: 取值范围约束的基类。
  en: The base class of constraints on values.
signature: ()
paddle:
  api: paddle.distribution.constraint.Constraint
  signature: ()
prose:
  zh: 子类在 PyTorch 中重写 `check`，在 Paddle 中重写 `__call__`，`check` 会转而调用它。
  en: A subclass overrides `check` in PyTorch. In Paddle it overrides `__call__`, which `check` calls.
examples:
  - setup: x = torch.tensor([1, 2, 4])
    torch: |-
      class Even(torch.distributions.constraints.Constraint):
          def check(self, value):
              return value % 2 == 0

      result = Even().check(x)
    paddle: |-
      class Even(paddle.distribution.constraint.Constraint):
          def __call__(self, value):
              return value % 2 == 0

      result = Even().check(x)
probe:
  skip:
    zh: 抽象基类，只能通过子类比较。
    en: An abstract base class, which can only be compared through a subclass.
