api: torch.autograd.gradcheck
description:
  zh: 用有限差分检验函数的梯度是否正确。
  en: Checks a function's gradients against finite differences.
signature: (func, inputs, *, eps=1e-06, atol=1e-05, rtol=0.001, raise_exception=True, nondet_tol=0.0, check_undefined_grad=True, check_grad_dtypes=False, check_batched_grad=False, check_batched_forward_grad=False, check_forward_ad=False, check_backward_ad=True, fast_mode=False, masked=None)
examples:
  - note:
      zh: 这个写法适用于输入和输出都是一维 float64 的函数；梯度不符时它返回 `False`，而 PyTorch 默认抛出异常。
      en: This suits a function whose input and output are 1-D float64. On a wrong gradient it returns `False`, where PyTorch raises by default.
    setup: x = torch.tensor([0.5, -1.0, 2.0], dtype=torch.float64, requires_grad=True)
    torch: result = torch.autograd.gradcheck(torch.tanh, (x,))
    paddle: |-
      def gradcheck(f, x, eps=1e-6):
          steps = paddle.eye(len(x), dtype=x.dtype) * eps
          numeric = paddle.stack([(f(x + h) - f(x - h)) / (2 * eps) for h in steps], axis=1)
          return bool(paddle.allclose(paddle.autograd.jacobian(f(x), x)[:], numeric, rtol=1e-3, atol=1e-5))

      result = gradcheck(paddle.tanh, x)
  - title:
      zh: 发现错误的梯度
      en: Finding a wrong gradient
    setup: x = torch.tensor([0.5, -1.0, 2.0], dtype=torch.float64, requires_grad=True)
    torch: |-
      functions = [torch.tanh, lambda t: t * t.detach()]
      result = [torch.autograd.gradcheck(f, (x,), raise_exception=False) for f in functions]
    paddle: |-
      def gradcheck(f, x, eps=1e-6):
          steps = paddle.eye(len(x), dtype=x.dtype) * eps
          numeric = paddle.stack([(f(x + h) - f(x - h)) / (2 * eps) for h in steps], axis=1)
          return bool(paddle.allclose(paddle.autograd.jacobian(f(x), x)[:], numeric, rtol=1e-3, atol=1e-5))

      functions = [paddle.tanh, lambda t: t * t.detach()]
      result = [gradcheck(f, x) for f in functions]
