api: torch.quantization
description:
  zh: '`torch.ao.quantization` 的旧位置。'
  en: The former location of `torch.ao.quantization`.
state: missing
reason:
  zh: Paddle 的量化流程不同，也没有量化的 Tensor 类型。先迁移浮点模型，再用 `paddle.quantization.QAT` 或 `paddle.quantization.PTQ` 重新量化。
  en: Paddle quantises by another procedure, and has no quantised tensor type. Port the float model, then quantise it anew with `paddle.quantization.QAT` or `paddle.quantization.PTQ`.
