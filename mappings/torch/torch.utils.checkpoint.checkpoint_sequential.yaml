api: torch.utils.checkpoint.checkpoint_sequential
description:
  zh: 分段执行一串模块，反向时重算各段以节省内存。
  en: Runs a sequence of modules in segments, and recomputes each in the backward pass to save memory.
signature: (functions, segments, input, use_reentrant=None, **kwargs)
headline: [use_reentrant]
prose:
  zh: 自己把各层分段，除最后一段外，每段都通过 `paddle.distributed.fleet.utils.recompute` 调用。
  en: Split the layers into segments yourself, and call each but the last through `paddle.distributed.fleet.utils.recompute`.
examples:
  - setup: x = torch.tensor([1.0, -2.0], requires_grad=True)
    torch: |-
      model = nn.Sequential(nn.Tanh(), nn.Sigmoid())
      result = torch.utils.checkpoint.checkpoint_sequential(model, 2, x, use_reentrant=False)
    paddle: |-
      from paddle.distributed.fleet.utils import recompute

      first, last = nn.Tanh(), nn.Sigmoid()
      result = last(recompute(first, x, use_reentrant=False))
