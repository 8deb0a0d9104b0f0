api: torch.backends.cuda.can_use_flash_attention
description:
  zh: 这组输入能否使用 FlashAttention。
  en: Whether FlashAttention can take these inputs.
state: missing
reason:
  zh: Paddle 没有逐个内核的开关和查询。把允许的内核列给 `paddle.nn.attention.sdpa_kernel`，或者让 Paddle 自己选。
  en: Paddle has no switch or query for each kernel. List those allowed in `paddle.nn.attention.sdpa_kernel`, or let Paddle choose.
signature: (params, debug=False)
