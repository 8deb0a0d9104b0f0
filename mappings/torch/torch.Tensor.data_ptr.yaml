api: torch.Tensor.data_ptr
description:
  zh: 返回第一个元素的内存地址。
  en: Returns the memory address of the first element.
signature: ()
paddle:
  api: paddle.Tensor.data_ptr
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x[1].data_ptr() - x.data_ptr()
    paddle: result = x[1].data_ptr() - x.data_ptr()
probe:
  skip:
    zh: 内存地址每次都不同，示例只比较地址之差。
    en: Addresses vary from run to run, so the example compares their difference.
