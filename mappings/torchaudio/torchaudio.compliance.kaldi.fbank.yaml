api: torchaudio.compliance.kaldi.fbank
description:
  zh: 与 Kaldi 一致的梅尔滤波器组特征。
  en: Mel filter-bank features that match Kaldi's.
state: missing
reason:
  zh: Paddle 没有与 Kaldi 一致的特征。用 kaldi-native-fbank 等库在 NumPy 数组上计算，再转成 Tensor。
  en: Paddle has no features that match Kaldi's. Compute them on NumPy arrays with a library such as kaldi-native-fbank, and then make a tensor.
