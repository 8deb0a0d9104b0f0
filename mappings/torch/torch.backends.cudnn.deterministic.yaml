api: torch.backends.cudnn.deterministic
description:
  zh: 是否只让 cuDNN 使用结果可复现的算法。
  en: Whether cuDNN uses only algorithms with reproducible results.
examples:
  - torch: torch.backends.cudnn.deterministic = True
    paddle: |-
      if paddle.is_compiled_with_cuda():
          paddle.set_flags({'FLAGS_cudnn_deterministic': True})
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - note:
      zh: CPU 版的 Paddle 没有 cuDNN 的开关，设置之前先检查 `paddle.is_compiled_with_cuda()`。
      en: A CPU build of Paddle lacks the cuDNN flags, so check `paddle.is_compiled_with_cuda()` first.
    if: not torch.backends.cuda.is_built()
