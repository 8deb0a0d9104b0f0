api: torch.backends.cuda.sdp_kernel
description:
  zh: 限定注意力内核的旧写法。
  en: The older way to limit attention's kernels.
signature: (enable_flash=True, enable_math=True, enable_mem_efficient=True, enable_cudnn=True)
paddle:
  api: paddle.nn.functional.sdp_kernel
  signature: (enable_math=False, enable_flash=True, enable_mem_efficient=True)
by_keyword: true
params:
  - torch: enable_flash
    paddle: enable_flash
    note:
      zh: 是否允许 FlashAttention 内核。
      en: Whether the FlashAttention kernel is allowed.
  - torch: enable_math
    paddle: enable_math
    note:
      zh: 是否允许按公式计算的内核。
      en: Whether the kernel that follows the formula is allowed.
    set: 'True'
  - torch: enable_mem_efficient
    paddle: enable_mem_efficient
    note:
      zh: 是否允许节省显存的内核。
      en: Whether the memory-efficient kernel is allowed.
  - torch: enable_cudnn
    note:
      zh: 是否允许 cuDNN 内核。
      en: Whether cuDNN's kernel is allowed.
    action: drop
