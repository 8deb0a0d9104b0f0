api: torchaudio.functional.compute_deltas
description:
  zh: 计算特征随时间的差分。
  en: Computes the deltas of features over time.
state: missing
reason:
  zh: Paddle 没有这个函数。先在 NumPy 数组上用 librosa 或 SciPy 等音频库处理，再转成 Tensor；数值不会完全相同。
  en: Paddle has no such function. Do it on NumPy arrays with an audio library such as librosa or SciPy, and then make a tensor; the values will not be exactly the same.
