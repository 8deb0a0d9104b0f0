api: torch.backends.cudnn.benchmark
description:
  zh: 是否让 cuDNN 试跑各种卷积算法并选用最快的。
  en: Whether cuDNN times its convolution algorithms and picks the fastest.
examples:
  - torch: torch.backends.cudnn.benchmark = True
    paddle: |-
      if paddle.is_compiled_with_cuda():
          paddle.set_flags({'FLAGS_cudnn_exhaustive_search': True})
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - note:
      zh: CPU 版的 Paddle 没有 cuDNN 的开关，设置之前先检查 `paddle.is_compiled_with_cuda()`。
      en: A CPU build of Paddle lacks the cuDNN flags, so check `paddle.is_compiled_with_cuda()` first.
    if: not torch.backends.cuda.is_built()
