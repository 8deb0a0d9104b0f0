api: torch.get_autocast_gpu_dtype
description:
  zh: 查询自动混合精度在 GPU 上采用的低精度类型。
  en: The low-precision dtype that autocast uses on a GPU.
signature: ()
paddle:
  api: paddle.get_autocast_gpu_dtype
  signature: (device_type=None)
recipe: getattr(paddle, paddle.get_autocast_gpu_dtype())
params:
  - paddle: device_type
    note:
      zh: 设备的种类，不影响结果。
      en: The kind of device, which has no effect on the result.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回数据类型对象，Paddle 返回它的名字。
    en: PyTorch returns a dtype, and Paddle its name.
examples:
  - for: [returns]
    torch: result = torch.get_autocast_gpu_dtype()
    paddle: result = getattr(paddle, paddle.get_autocast_gpu_dtype())
