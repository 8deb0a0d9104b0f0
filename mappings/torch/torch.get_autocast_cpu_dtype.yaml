api: torch.get_autocast_cpu_dtype
description:
  zh: 查询自动混合精度在 CPU 上采用的低精度类型。
  en: The low-precision dtype that autocast uses on a CPU.
signature: ()
paddle:
  api: paddle.get_autocast_cpu_dtype
  signature: (device_type=None)
recipe: getattr(paddle, paddle.get_autocast_cpu_dtype())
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
    torch: |-
      with torch.autocast('cpu', dtype=torch.float16):
          result = torch.get_autocast_cpu_dtype()
    paddle: |-
      with paddle.amp.auto_cast(dtype='float16'):
          result = getattr(paddle, paddle.get_autocast_cpu_dtype())
caveats:
  - note:
      zh: 查询 CPU 的默认类型时，PyTorch 给出 bfloat16，Paddle 给出 `'float16'`。依赖这个默认值的代码，请直接写明 bfloat16。
      en: Asked for the CPU’s default, PyTorch gives bfloat16 and Paddle `'float16'`. Code that relies on this default should name bfloat16 itself.
    example:
      torch: result = torch.get_autocast_cpu_dtype()
      paddle: result = getattr(paddle, paddle.get_autocast_cpu_dtype())
