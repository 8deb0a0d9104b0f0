api: torchaudio.save
description:
  zh: 把波形写入音频文件。
  en: Writes a waveform to an audio file.
paddle:
  api: paddle.audio.save
  signature: (filepath, src, sample_rate, channels_first=True, encoding=None, bits_per_sample=16)
composite: true
prose:
  zh: Paddle 自带的后端只能写 16 位的 WAV 文件。
  en: Paddle's own back end writes only 16-bit WAV files.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      import torchaudio

      torchaudio.save('speech.wav', x, 16000)
    paddle: paddle.audio.save('speech.wav', x, 16000)
    skip:
      zh: 需要 torchaudio，验证环境中没有安装。
      en: Needs torchaudio, which is not among the libraries that are run.
