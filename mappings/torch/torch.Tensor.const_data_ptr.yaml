api: torch.Tensor.const_data_ptr
description:
  zh: 返回第一个元素的内存地址，仅供读取。
  en: The memory address of the first element, for reading only.
signature: ()
paddle:
  api: paddle.Tensor.data_ptr
  signature: ()
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x[1].const_data_ptr() - x.const_data_ptr()
    paddle: result = x[1].data_ptr() - x.data_ptr()
probe:
  skip:
    zh: 地址每次都不同，示例比较的是地址之差。
    en: Addresses vary between runs, so the example compares their difference.
