api: torch.backends.cuda.sdp_kernel
description:
  zh: 限定注意力内核的旧写法。
  en: The older way to limit attention's kernels.
state: missing
reason:
  zh: Paddle 没有逐个内核的开关和查询。把允许的内核列给 `paddle.nn.attention.sdpa_kernel`，或者让 Paddle 自己选。
  en: Paddle has no switch or query for each kernel. List those allowed in `paddle.nn.attention.sdpa_kernel`, or let Paddle choose.
signature: (enable_flash=True, enable_math=True, enable_mem_efficient=True, enable_cudnn=True)
