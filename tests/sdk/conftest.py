from support.settings import lasting_mock as lasting_mock
