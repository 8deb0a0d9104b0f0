api: torch.autograd.gradgradcheck
description:
  zh: 用差分检查二阶导数。
  en: Checks second derivatives against finite differences.
state: missing
reason:
  zh: Paddle 没有这项检查。用 `paddle.grad` 加 `create_graph=True` 写出求一阶导的函数，再像 `torch.autograd.gradcheck` 那一页一样与差分比较。
  en: Paddle has no such check. Write the first derivative as a function, by `paddle.grad` with `create_graph=True`, and compare it with finite differences as under `torch.autograd.gradcheck`.
signature: (func, inputs, grad_outputs=None, *, eps=1e-06, atol=1e-05, rtol=0.001, gen_non_contig_grad_outputs=False, raise_exception=True, nondet_tol=0.0, check_undefined_grad=True, check_grad_dtypes=False, check_batched_grad=False, check_fwd_over_rev=False, check_rev_over_rev=True, fast_mode=False, masked=False)
