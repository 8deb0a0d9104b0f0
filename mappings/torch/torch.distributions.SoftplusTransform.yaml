api: torch.distributions.SoftplusTransform
description:
  zh: 变换 `y = log(1 + exp(x))`。
  en: The transform `y = log(1 + exp(x))`.
signature: (cache_size=0)
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.SoftplusTransform()
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      class Softplus(paddle.distribution.Transform):
          def _forward(self, x):
              return F.softplus(x)

          def _inverse(self, y):
              return y + paddle.log(-paddle.expm1(-y))

          def _forward_log_det_jacobian(self, x):
              return F.log_sigmoid(x)

      t = Softplus()
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
