api: torch.get_autocast_dtype
description:
  zh: 查询自动混合精度在某类设备上采用的低精度类型。
  en: The low-precision dtype that autocast uses on a kind of device.
signature: (device_type)
paddle:
  api: paddle.get_autocast_dtype
  signature: (device_type=None)
recipe: getattr(paddle, paddle.get_autocast_dtype(device_type))
params:
  - torch: device_type
    paddle: device_type
    note:
      zh: 查询哪类设备，如 `'cpu'` 或 `'cuda'`。
      en: The kind of device to ask about, such as `'cpu'` or `'cuda'`.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回数据类型对象，Paddle 返回它的名字。
    en: PyTorch returns a dtype, and Paddle its name.
examples:
  - for: [returns]
    torch: result = torch.get_autocast_dtype('cuda')
    paddle: result = getattr(paddle, paddle.get_autocast_dtype('cuda'))
caveats:
  - note:
      zh: 查询 CPU 的默认类型时，PyTorch 给出 bfloat16，Paddle 给出 `'float16'`。依赖这个默认值的代码，请直接写明 bfloat16。
      en: Asked for the CPU’s default, PyTorch gives bfloat16 and Paddle `'float16'`. Code that relies on this default should name bfloat16 itself.
    if: device_type == 'cpu'
    example:
      torch: result = torch.get_autocast_dtype('cpu')
      paddle: result = getattr(paddle, paddle.get_autocast_dtype('cpu'))
