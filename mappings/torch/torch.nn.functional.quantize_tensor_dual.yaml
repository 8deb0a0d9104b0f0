api: torch.nn.functional.quantize_tensor_dual
description:
  zh: 沿两个方向各做一次按块的 MXFP8 量化。
  en: Quantises by block to MXFP8 twice, once in each direction.
state: missing
reason:
  zh: Paddle 没有 MXFP8 量化。保持 bfloat16，或改用 Paddle 自己的按块 FP8 方案。
  en: Paddle has no MXFP8 quantisation. Stay in bfloat16, or move to its own FP8 scheme by block.
alternatives:
  - api: paddle.incubate.nn.functional.fp8_quant_blockwise
    note:
      zh: GPU 上按 128 个元素分块的 FP8 量化，结果不能互换；这里没有运行过。
      en: FP8 quantisation in blocks of 128, on a GPU. The results are not interchangeable, and it was not run here.
