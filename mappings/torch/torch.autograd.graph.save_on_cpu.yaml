api: torch.autograd.graph.save_on_cpu
description:
  zh: 把为反向保存的 Tensor 放到 CPU 上。
  en: Keeps the tensors saved for the backward pass on the CPU.
state: missing
reason:
  zh: Paddle 不公开为反向保存的 Tensor。要转存或压缩它们，用 `paddle.autograd.saved_tensors_hooks`。
  en: Paddle does not expose the tensors saved for the backward pass. To move or compress them, use `paddle.autograd.saved_tensors_hooks`.
signature: (pin_memory=False, device_type='cuda')
