api: torch.set_printoptions
description:
  zh: 设置打印 Tensor 时的格式。
  en: Sets how tensors are printed.
signature: (precision=None, threshold=None, edgeitems=None, linewidth=None, profile=None, sci_mode=None)
headline: [precision]
paddle:
  api: paddle.set_printoptions
  signature: (precision=None, threshold=None, edgeitems=None, sci_mode=None, linewidth=None)
by_keyword: true
params:
  - torch: precision
    paddle: precision
    note:
      zh: 小数点后显示几位。
      en: How many digits to show after the point.
  - torch: threshold
    paddle: threshold
    note:
      zh: 元素超过多少个时省略中间部分。
      en: The element count above which the middle is elided.
  - torch: edgeitems
    paddle: edgeitems
    note:
      zh: 省略时每一维的首尾各保留几个。
      en: How many items to keep at each end of a dimension when eliding.
  - torch: linewidth
    paddle: linewidth
    note:
      zh: 每行最多多少个字符。
      en: The most characters in a line.
  - torch: profile
    action: rewrite
    note:
      zh: 成套的预设：`'default'`、`'short'` 或 `'full'`。
      en: "A preset: `'default'`, `'short'` or `'full'`."
  - torch: sci_mode
    paddle: sci_mode
    note:
      zh: 是否使用科学记数法。
      en: Whether to use scientific notation.
examples:
  - for: [profile]
    note:
      zh: '`''short''` 相当于下面两项设置；`''full''` 改为传入足够大的 `threshold`。'
      en: '`''short''` amounts to the two settings below; for `''full''`, pass a large enough `threshold`.'
    torch: torch.set_printoptions(profile='short')
    paddle: paddle.set_printoptions(precision=2, edgeitems=2)
    skip:
      zh: 只改变全局设置，没有可比较的结果。
      en: It only changes a global setting, and gives nothing to compare.
  - torch: |-
      torch.set_printoptions(profile='short')
      result = '0.12]' in str(torch.tensor([0.123456]))
    paddle: |-
      paddle.set_printoptions(precision=2, edgeitems=2)
      result = '0.12]' in str(paddle.tensor([0.123456]))
    title:
      zh: 只显示两位小数
      en: Showing two decimals
  - for: [profile]
    title:
      zh: 打印全部元素
      en: Printing every element
    setup: x = torch.arange(2000)
    torch: |-
      torch.set_printoptions(profile='full')
      result = '...' in str(x)
    paddle: |-
      paddle.set_printoptions(threshold=2**31 - 1)
      result = '...' in str(x)
