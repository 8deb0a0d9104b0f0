api: torch.distributions.Transform
description:
  zh: 可逆变换的基类。
  en: The base class of invertible transforms.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.Transform
  signature: ()
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。定义子类时，把 `_call` 改名为 `_forward`，把 `log_abs_det_jacobian` 改成 `_forward_log_det_jacobian(x)`，`_inverse` 不变。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`. In a subclass, rename `_call` to `_forward` and `log_abs_det_jacobian` to `_forward_log_det_jacobian(x)`; `_inverse` stays.
params:
  - torch: cache_size
examples:
  - title:
      zh: 定义子类
      en: Defining a subclass
    setup: x = torch.tensor([0.5, 2.0])
    torch: |-
      class Double(torch.distributions.Transform):
          domain = codomain = torch.distributions.constraints.real
          bijective = True

          def _call(self, x):
              return 2 * x

          def _inverse(self, y):
              return y / 2

          def log_abs_det_jacobian(self, x, y):
              return torch.full_like(x, math.log(2))

      t = Double()
      result = t(x), t.inv(x), t.log_abs_det_jacobian(x, t(x))
    paddle: |-
      class Double(paddle.distribution.Transform):
          def _forward(self, x):
              return 2 * x

          def _inverse(self, y):
              return y / 2

          def _forward_log_det_jacobian(self, x):
              return paddle.full_like(x, math.log(2))

      t = Double()
      result = t(x), t.inverse(x), t.forward_log_det_jacobian(x)
probe:
  skip:
    zh: 抽象基类，只能通过子类比较。
    en: An abstract base class, which can only be compared through a subclass.
