api: torch.nn.functional.quantize_tensor
description:
  zh: 按块量化成 MXFP8，返回数据和缩放系数，供 `scaled_mm` 使用。
  en: Quantises by block to MXFP8, giving the data and scales for `scaled_mm`.
state: missing
reason:
  zh: Paddle 没有 MXFP8 量化。保持 bfloat16，或改用 Paddle 自己的按块 FP8 方案。
  en: Paddle has no MXFP8 quantisation. Stay in bfloat16, or move to its own FP8 scheme by block.
alternatives:
  - api: paddle.incubate.nn.functional.fp8_quant_blockwise
    note:
      zh: GPU 上按 128 个元素分块的 FP8 量化，结果不能互换；这里没有运行过。
      en: FP8 quantisation in blocks of 128, on a GPU. The results are not interchangeable, and it was not run here.
