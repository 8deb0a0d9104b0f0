api: torchaudio.transforms.Spectrogram
description:
  zh: 计算波形的频谱图。
  en: Computes a waveform's spectrogram.
prose:
  zh: 改用 `paddle.audio.features.Spectrogram`，并写明 torchaudio 的默认值：`n_fft` 为 400，`hop_length` 为窗长的一半，`power` 为 2。Paddle 的默认值依次是 512、512 和 1。
  en: 'Use `paddle.audio.features.Spectrogram`, and state torchaudio’s defaults: 400 for `n_fft`, half the window for `hop_length`, and 2 for `power`. Paddle’s are 512, 512 and 1.'
examples:
  - setup: x = torch.randn(1, 1600)
    torch: |-
      import torchaudio

      result = torchaudio.transforms.Spectrogram()(x)
    paddle: result = paddle.audio.features.Spectrogram(n_fft=400, hop_length=200, power=2.0)(x)
    skip:
      zh: 需要 torchaudio，验证环境中没有安装。
      en: Needs torchaudio, which is not among the libraries that are run.
