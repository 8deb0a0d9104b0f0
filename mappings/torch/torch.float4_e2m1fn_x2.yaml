api: torch.float4_e2m1fn_x2
description:
  zh: 每个字节存放两个 4 位浮点数的类型。
  en: The dtype that packs two 4-bit floats into each byte.
state: missing
reason:
  zh: Paddle 没有这种类型；把字节存成 `uint8`，自行解包。
  en: Paddle has no such dtype; keep the bytes as `uint8`, and unpack them yourself.
