api: torch.cuda.amp.autocast
description:
  zh: 在 GPU 上开启自动混合精度；PyTorch 已弃用它，改用 `torch.amp.autocast('cuda')`。
  en: Turns on automatic mixed precision on a GPU; PyTorch deprecates it for `torch.amp.autocast('cuda')`.
signature: (enabled=True, dtype=torch.float16, cache_enabled=True)
paddle:
  api: paddle.amp.auto_cast
  signature: (enable=True, custom_white_list=None, custom_black_list=None, level='O1', dtype='float16', use_promote=True)
by_keyword: true
params:
  - torch: enabled
    paddle: enable
  - torch: dtype
    paddle: dtype
  - torch: cache_enabled
  - paddle: custom_white_list
  - paddle: custom_black_list
  - paddle: level
  - paddle: use_promote
examples:
  - for: [enabled]
    title:
      zh: 关闭混合精度的代码段
      en: A block with mixed precision off
    setup: x = torch.ones(2, 2)
    torch: |
      with torch.cuda.amp.autocast(enabled=False):
          result = x @ x
    paddle: |
      with paddle.amp.auto_cast(enable=False):
          result = x @ x
  - for: [dtype]
    setup: x = torch.ones(2, 2)
    torch: |
      with torch.cuda.amp.autocast(dtype=torch.bfloat16):
          result = x.cuda() @ x.cuda()
    paddle: |
      with paddle.amp.auto_cast(dtype='bfloat16'):
          result = x.cuda() @ x.cuda()
    skip:
      zh: 需要 GPU。
      en: It needs a GPU.
caveats:
  - when: {device: cpu, mode: dynamic}
    note:
      zh: 没有 GPU 时，动态图下的 `auto_cast` 只给出警告，计算仍是 float32；PIR 静态图的情形见 `torch.cpu.amp.autocast`。
      en: Without a GPU, `auto_cast` in dynamic mode only warns, and computes in float32. For PIR, see `torch.cpu.amp.autocast`.
  - shared: master_grad_elsewhere
alternatives:
  - api: paddle.cuda.amp.autocast
    url: search
    note:
      zh: 参数的名字和顺序都与 PyTorch 相同，但不能指定算子名单和 `level`。
      en: It has PyTorch's parameter names and order, but takes no operator lists and no `level`.
