api: torchaudio.transforms.Spectrogram
description:
  zh: 计算波形的频谱图。
  en: Computes a waveform's spectrogram.
prose:
  zh: 两边的默认值不同，要逐个写明。
  en: The defaults differ, so state each one.
examples:
  - setup: x = torch.randn(1, 1600)
    torch: result = torchaudio.transforms.Spectrogram()(x)
    paddle: result = paddle.audio.features.Spectrogram(n_fft=400, hop_length=200, power=2.0)(x)
    skip:
      zh: 需要 torchaudio，验证环境中没有安装。
      en: Needs torchaudio, which is not among the libraries that are run.
