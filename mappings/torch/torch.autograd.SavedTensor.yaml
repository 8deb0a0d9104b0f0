api: torch.autograd.SavedTensor
description:
  zh: 为反向保存的一个 Tensor。
  en: One tensor saved for the backward pass.
state: missing
reason:
  zh: Paddle 不公开为反向保存的 Tensor。要转存或压缩它们，用 `paddle.autograd.saved_tensors_hooks`。
  en: Paddle does not expose the tensors saved for the backward pass. To move or compress them, use `paddle.autograd.saved_tensors_hooks`.
