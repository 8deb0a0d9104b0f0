api: torchaudio.transforms.MelSpectrogram
description:
  zh: 计算波形的梅尔频谱图。
  en: Computes a waveform's mel spectrogram.
prose:
  zh: 两边的默认值不同，要逐个写明；torchaudio 默认用 HTK 刻度，且不归一化滤波器。
  en: The defaults differ, so state each one; by default torchaudio uses the HTK scale and does not normalise the filters.
examples:
  - setup: x = torch.randn(1, 1600)
    torch: |-
      import torchaudio

      result = torchaudio.transforms.MelSpectrogram(16000, n_mels=80)(x)
    paddle: |-
      transform = paddle.audio.features.MelSpectrogram(
          sr=16000, n_fft=400, hop_length=200, power=2.0, n_mels=80, f_min=0.0, htk=True, norm=None
      )
      result = transform(x)
    skip:
      zh: 需要 torchaudio，验证环境中没有安装。
      en: Needs torchaudio, which is not among the libraries that are run.
