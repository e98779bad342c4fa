redis.call('SET', KEYS[1], 'seen')
return 1
