api: torch.cuda.ExternalStream
description:
  zh: 包装别的库创建的 CUDA 流。
  en: Wraps a CUDA stream that another library made.
signature: (stream_ptr, device=None, **kwargs)
paddle:
  api: paddle.cuda.get_stream_from_external
  signature: (data_ptr, device=None)
params:
  - torch: stream_ptr
    paddle: data_ptr
    note:
      zh: 流的地址，即 `cudaStream_t` 的整数值。
      en: The address of the stream, its `cudaStream_t` as an integer.
  - torch: device
    paddle: device
    note:
      zh: 流所在的设备，不指定时为当前设备。
      en: The device of the stream, by default the current one.
