api: torch.nn.attention.SDPBackend.FLASH_ATTENTION
description:
  zh: FlashAttention 内核。
  en: The FlashAttention kernel.
paddle:
  api: paddle.nn.attention.SDPBackend.FLASH_ATTENTION
examples:
  - torch: result = torch.nn.attention.SDPBackend.FLASH_ATTENTION.name
    paddle: result = paddle.nn.attention.SDPBackend.FLASH_ATTENTION.name
