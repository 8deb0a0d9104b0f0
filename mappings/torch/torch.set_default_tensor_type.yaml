api: torch.set_default_tensor_type
description:
  zh: 用旧式 Tensor 类型同时设置默认的浮点类型和设备；已弃用。
  en: Sets the default floating type and device together through a legacy tensor type; deprecated.
signature: (t)
examples:
  - torch: |-
      torch.set_default_tensor_type(torch.DoubleTensor)
      result = torch.ones(2)
    paddle: |-
      paddle.set_default_dtype('float64')
      result = paddle.ones([2])
  - title:
      zh: GPU 上的类型
      en: A GPU type
    torch: |-
      torch.set_default_tensor_type('torch.cuda.FloatTensor')
      result = torch.ones(2)
    paddle: |-
      paddle.set_default_dtype('float32')
      paddle.set_device('gpu')
      result = paddle.ones([2])
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
