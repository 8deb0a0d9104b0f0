api: torchaudio.load
description:
  zh: 读取音频文件，返回波形和采样率。
  en: Reads an audio file, and returns the waveform and its sample rate.
paddle:
  api: paddle.audio.load
  signature: (filepath, frame_offset=0, num_frames=-1, normalize=True, channels_first=True)
composite: true
prose:
  zh: Paddle 自带的后端只能读 16 位 PCM 的 WAV 文件。
  en: Paddle's own back end reads only 16-bit PCM WAV files.
examples:
  - torch: |-
      import torchaudio

      waveform, rate = torchaudio.load('speech.wav')
    paddle: waveform, rate = paddle.audio.load('speech.wav')
    skip:
      zh: 需要 torchaudio，验证环境中没有安装。
      en: Needs torchaudio, which is not among the libraries that are run.
