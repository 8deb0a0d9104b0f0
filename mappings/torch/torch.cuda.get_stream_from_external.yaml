api: torch.cuda.get_stream_from_external
description:
  zh: 把其他库创建的 CUDA 流包装成流对象。
  en: Wraps a CUDA stream that another library created.
signature: (data_ptr, device=None)
paddle:
  api: paddle.cuda.get_stream_from_external
  signature: (data_ptr, device=None)
params:
  - torch: data_ptr
    paddle: data_ptr
    note:
      zh: '`cudaStream_t` 的整数值。'
      en: The `cudaStream_t` as an integer.
  - torch: device
    paddle: device
