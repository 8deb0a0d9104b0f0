api: torch.backends.cuda.enable_mem_efficient_sdp
description:
  zh: 开关节省显存的注意力内核。
  en: Turns the memory-efficient attention kernel on or off.
state: missing
reason:
  zh: Paddle 没有针对单个内核的全局开关和查询。把允许的内核列给 `paddle.nn.attention.sdpa_kernel`，或者让 Paddle 自己选。
  en: Paddle has no global switch or query for one kernel. List those allowed in `paddle.nn.attention.sdpa_kernel`, or let Paddle choose.
signature: (enabled)
